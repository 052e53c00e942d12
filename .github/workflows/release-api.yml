name: Release api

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
      app: api
    secrets: inherit
    permissions:
      contents: write
