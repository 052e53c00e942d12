name: Release guardian

on:
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: [main]

permissions: {}

jobs:
  release:
    uses: ./.github/workflows/release.yml
    with:
      app: guardian
    secrets: inherit
    permissions:
      contents: write
