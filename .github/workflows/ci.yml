name: CI

on:
  push:
    branches: [main, release-*]
  pull_request: {}
  workflow_dispatch:
    inputs:
      version:
        description: Package version to release, such as v0.1.0
        required: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
    - uses: actions/checkout@v5
    - uses: ./.github/actions/setup
    - uses: mamba-org/setup-micromamba@v2
    - run: .ci/run

  dockerfile:
    runs-on: ubuntu-24.04
    steps:
    - uses: actions/checkout@v5
    - uses: docker/setup-buildx-action@v3
    - uses: docker/build-push-action@v6
      with:
        context: .
        target: image
        platforms: linux/amd64,linux/arm64

  push:
    if: github.event_name != 'pull_request'
    needs: [test, dockerfile]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    env:
      # Without a version, make derives one from the commit.
      TAG: ${{ inputs.version }}
      PUSH_TO_UPBOUND: ${{ secrets.XPKG_ACCESS_ID != '' && secrets.XPKG_TOKEN != '' }}
    steps:
    - uses: actions/checkout@v5
    - uses: ./.github/actions/setup

    - name: Log in to GitHub's registry
      uses: docker/login-action@v3
      with:
        registry: ghcr.io
        username: ${{ github.actor }}
        password: ${{ secrets.GITHUB_TOKEN }}
    - name: Push to GitHub's registry
      run: make push REGISTRY="ghcr.io/${GITHUB_REPOSITORY_OWNER,,}"

    - name: Log in to Upbound's registry
      if: env.PUSH_TO_UPBOUND == 'true'
      uses: docker/login-action@v3
      with:
        registry: xpkg.upbound.io
        username: ${{ secrets.XPKG_ACCESS_ID }}
        password: ${{ secrets.XPKG_TOKEN }}
    - name: Push to Upbound's registry
      if: env.PUSH_TO_UPBOUND == 'true'
      run: make push REGISTRY="xpkg.upbound.io/${GITHUB_REPOSITORY_OWNER,,}"
