NAME := function-deletion-order
ARCHITECTURES := amd64 arm64

# Where builds go.
OUT := _output
COMMIT = $(shell TZ=UTC git show -s --abbrev=12 --date=format-local:%Y%m%d%H%M%S --format=%cd-%h 2>/dev/null)
# The package's tag, and what --version prints.
TAG := $(or $(TAG),v0.0.0-$(or $(COMMIT),dev))
EXAMPLE ?= eks

PACKAGES := $(ARCHITECTURES:%=$(OUT)/$(NAME)-%.xpkg)
GENERATED := input/v1beta1/zz_generated.deepcopy.go package/input

.PHONY: help render test race e2e bench bench-teardown lint generate check-generated xpkg push $(PACKAGES)

help: ## List the targets.
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "%-16s %s\n", $$1, $$2 }' Makefile

# Silent, so that the output can be piped. With exec, make's signals reach the renderer.
render: ## Print the Usages of EXAMPLE=name or folder. docs/render.md has ALL, STEADY, XR and FLAGS.
	@echo "Building $(NAME)." >&2
	@go build -o "$(OUT)/bin/" . ./hack/render
	@exec "$(OUT)/bin/render" -function "$(OUT)/bin/$(NAME)" $(if $(filter-out 0,$(ALL)),-all) $(if $(filter-out 0,$(STEADY)),-steady) \
		-xr "$(XR)" "$(or $(wildcard example/$(EXAMPLE)),$(EXAMPLE))" $(FLAGS)

test: ## Run the unit, property and protocol tests.
	go test ./...

race: ## Run the short tests under the race detector.
	go test -race -short . ./internal/...

e2e: ## Test the examples, the package, and deletion on a real control plane, without and with the controller.
	go test -tags e2e -count=1 -timeout 40m -p 1 ./test/...
	go test -tags e2e -count=1 -timeout 40m ./test/e2e -expedite

bench: ## Time calls over gRPC. PEER=path of function-sequencer compares with it.
	go run ./test/bench -peer "$(PEER)"

bench-teardown: ## Time teardowns with and without the controller. PEER= as for bench; LIMIT=10m waits for the slow ones.
	go test -tags e2e -run '^$$' -bench 'Teardown$$' -benchtime 1x -timeout 60m ./test/e2e -peer "$(abspath $(PEER))" $(if $(LIMIT),-limit "$(LIMIT)")

lint: ## Check the Go code, the scripts, the workflows and the alerts.
	go vet ./...
	go vet -tags e2e ./...
	hack/linter golangci-lint run
	hack/linter actionlint
	hack/linter shellcheck .ci/run $$(find hack -maxdepth 1 -type f)
	promtool=$$(hack/tool promtool) && "$$promtool" check rules deploy/alerts/rules.yaml && "$$promtool" test rules deploy/alerts/rules_test.yaml

generate: ## Regenerate the input's deepcopy methods and CRD.
	go generate ./input/...

check-generated: generate ## Fail if the committed generated files are stale.
	@if git status --porcelain -- $(GENERATED) | grep .; then echo "Commit what make generate wrote." >&2; exit 1; fi

xpkg: $(PACKAGES) ## Build the package for amd64 and arm64, with no Docker engine. TAG=version.

# Keep the compiler's flags in step with the Dockerfile.
$(PACKAGES): $(OUT)/$(NAME)-%.xpkg:
	CGO_ENABLED=0 GOOS=linux GOARCH=$* go build -trimpath -ldflags "-s -w -X main.version=$(TAG)" -o "$(OUT)/linux-$*/function" .
	go run ./hack/image -arch $* -program "$(OUT)/linux-$*/function" -o "$(OUT)/linux-$*/runtime.tar"
	cli=$$(hack/tool crossplane-cli) && "$$cli" xpkg build --package-root=package --embed-runtime-image-tarball="$(OUT)/linux-$*/runtime.tar" --package-file="$@"

push: ## Build the package and push it. REGISTRY=host/owner TAG=version.
	$(if $(REGISTRY),,$(error Say where to push, as in: make push REGISTRY=registry.example.org/platform TAG=v0.1.0))
	$(MAKE) xpkg TAG="$(TAG)"
	cli=$$(hack/tool crossplane-cli) && "$$cli" xpkg push $(PACKAGES:%=--package-files="%") "$(REGISTRY)/$(NAME):$(TAG)"
