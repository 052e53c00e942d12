name: Release internal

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
      app: internal
    secrets: inherit
    permissions:
      contents: write
