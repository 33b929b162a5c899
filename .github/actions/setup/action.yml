name: Set up
description: Installs Go, and restores the pinned tools that take minutes to build.

runs:
  using: composite
  steps:
  - uses: actions/setup-go@v6
    with:
      go-version: "1.26"
      check-latest: true
  - uses: actions/cache@v4
    with:
      path: ~/.cache/function-deletion-order
      key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('tools/*/go.*', 'hack/linter', 'hack/kubernetes') }}
