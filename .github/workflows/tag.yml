# A release is two dispatches: this one, then CI on the new tag with the same version.
name: Tag

on:
  workflow_dispatch:
    inputs:
      version:
        description: Version to tag, such as v0.1.0
        required: true
      message:
        description: The tag's message
        required: true

permissions:
  contents: write

jobs:
  tag:
    runs-on: ubuntu-24.04
    steps:
    - uses: actions/checkout@v5
    - name: Create the tag
      env:
        VERSION: ${{ inputs.version }}
        MESSAGE: ${{ inputs.message }}
      run: |
        git config user.name "$GITHUB_ACTOR"
        git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
        git tag --annotate --message "$MESSAGE" -- "$VERSION"
        git push origin "refs/tags/$VERSION"
