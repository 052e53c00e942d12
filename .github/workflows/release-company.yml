name: Release company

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
      app: company
    secrets: inherit
    permissions:
      contents: write
