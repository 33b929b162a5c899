version: "2"

run:
  build-tags: [e2e]

linters:
  default: all
  disable:
  # Layout, which gofumpt and a reviewer judge better.
  - embeddedstructfieldcheck
  - funcorder
  - lll
  - nlreturn
  - tagalign
  - wsl
  - wsl_v5
  # Against Crossplane's style: short names, errors scoped to their if and
  # worded at the call site, and tests inside the package that they test.
  - err113
  - noinlineerr
  - nonamedreturns
  - testpackage
  - varnamelen
  - wrapcheck
  # gocognit is the one measure of complexity.
  - cyclop
  - funlen
  - gocyclo
  - maintidx
  - nestif
  # Noisy on Kubernetes code, where structs are sparse, field names are
  # literals and JSON names are not ours to choose.
  - exhaustruct
  - goconst
  - ireturn
  - mnd
  - tagliatelle
  # Speed is decided by measuring.
  - paralleltest
  - prealloc
  # Deprecated in favour of gomodguard_v2.
  - gomodguard

  settings:
    depguard:
      rules:
        tests-use-cmp:
          deny:
          - pkg: github.com/stretchr/testify
            desc: Use the testing package and go-cmp.
          - pkg: github.com/onsi/ginkgo
            desc: Use the testing package and go-cmp.
          - pkg: github.com/onsi/gomega
            desc: Use the testing package and go-cmp.
    exhaustive:
      default-signifies-exhaustive: true
    interfacebloat:
      max: 5
    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    presets: [std-error-handling]
    rules:
    # Tests and build tools run programs and read files that they chose.
    - path: _test\.go$|^test/|^hack/
      linters: [gosec]
      text: G204|G304|G702|G703
    # Tests are seeded on purpose, and their secrets are made up.
    - path: _test\.go$|^test/
      linters: [gosec]
      text: G101|G115|G404
    # The benchmark's job is to print.
    - path: ^test/bench/
      linters: [forbidigo]
    # The cases of a table look alike by design.
    - path: _test\.go$
      linters: [dupl]

formatters:
  enable: [gci, gofumpt]
  settings:
    gci:
      custom-order: true
      sections:
      - standard
      - default
      - prefix(github.com/crossplane)
      - localmodule

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
