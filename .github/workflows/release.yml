# Releases one app, if it has changed since its last release. See docs/releasing.md.
name: Release an app

on:
  workflow_call:
    inputs:
      app:
        type: string
        required: true

permissions: {}

concurrency:
  group: release-${{ inputs.app }}

env:
  APP: ${{ inputs.app }}
  COMMIT: ${{ github.event.workflow_run.head_sha }}

jobs:
  build:
    # A fork's pull request can also come from a branch named main.
    if: >-
      github.event.workflow_run.conclusion == 'success' &&
      github.event.workflow_run.event == 'push' &&
      vars.RONDA_DEPLOY_HOST != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    outputs:
      version: ${{ steps.build.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ env.COMMIT }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      - id: build
        run: .ci/build-release.sh "$APP" >> "$GITHUB_OUTPUT"
      - if: steps.build.outputs.version
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release/

  # No package's code runs in the jobs that hold the server's key or may write.
  deploy:
    needs: build
    if: needs.build.outputs.version
    runs-on: ${{ vars.RONDA_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 15
    environment: production
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - env:
          VERSION: ${{ needs.build.outputs.version }}
          HOST: ${{ vars.RONDA_DEPLOY_HOST }}
          KNOWN_HOSTS: ${{ vars.RONDA_DEPLOY_KNOWN_HOSTS }}
          KEY: ${{ secrets.RONDA_DEPLOY_KEY }}
        run: |
          [[ $VERSION =~ ^[0-9A-Za-z.-]+$ ]]
          umask 077
          printf '%s\n' "$KEY" > "$RUNNER_TEMP/key"
          printf '%s\n' "$KNOWN_HOSTS" > "$RUNNER_TEMP/known_hosts"
          ssh -i "$RUNNER_TEMP/key" -o UserKnownHostsFile="$RUNNER_TEMP/known_hosts" \
            -o StrictHostKeyChecking=yes -- "$HOST" \
            /srv/ronda/release.sh "$APP" "$VERSION" - < "$APP-$VERSION.tgz"

  smoke:
    needs: deploy
    runs-on: ${{ vars.RONDA_RUNNER || 'ubuntu-latest' }}
    timeout-minutes: 15
    environment: smoke-${{ matrix.portal }}
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        portal: [company, guardian, internal]
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ env.COMMIT }}
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci && npx cypress install
      - run: npx cypress run --project apps/smoke
        env:
          SMOKE_PORTAL: ${{ matrix.portal }}
          SMOKE_URL: ${{ vars.SMOKE_URL }}
          SMOKE_EMAIL: ${{ secrets.SMOKE_EMAIL }}
          SMOKE_PASSWORD: ${{ secrets.SMOKE_PASSWORD }}
          SMOKE_TOTP_SECRET: ${{ secrets.SMOKE_TOTP_SECRET }}

  # Its tag is what the next run compares with.
  record:
    needs: [build, smoke]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - env:
          VERSION: ${{ needs.build.outputs.version }}
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$APP/$VERSION" "$APP-$VERSION.tgz"
          --target "$COMMIT" --title "$APP $VERSION" --notes "" --latest=false
