# syntax=docker/dockerfile:1

# The runtime image. make xpkg builds the same one with no Docker engine.
ARG GO_VERSION=1.26

FROM --platform=${BUILDPLATFORM} golang:${GO_VERSION} AS build
ARG TARGETOS
ARG TARGETARCH
ARG TAG=v0.0.0-dev
WORKDIR /src
RUN --mount=type=bind,target=/src \
    --mount=type=cache,target=/go/pkg/mod \
    --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 GOOS=${TARGETOS} GOARCH=${TARGETARCH} \
    go build -trimpath -ldflags "-s -w -X main.version=${TAG}" -o /function .

# The program is static, dials nothing and writes nothing, so it needs no base.
FROM scratch AS image
COPY --from=build /function /function
USER 65532:65532
EXPOSE 9443/tcp
ENTRYPOINT ["/function"]
