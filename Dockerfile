# Two images: `api`, which is the default and also serves the portals, and `web`,
# which is nginx with the three portals. See docs/releasing.md.
ARG NODE_IMAGE=node:22-bookworm-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci
COPY . .
RUN npm run package
RUN mkdir -p /srv/ronda \
  && cp -r deploy/release.sh deploy/nginx/deployments /srv/ronda/ \
  && version=$(node -p 'require("./package.json").version') \
  && for app in shell company guardian internal; do \
    tar -cz -C "dist/apps/$app" . | /srv/ronda/release.sh "$app" "$version" - || exit 1; \
  done \
  && npm install --prefix /opt/ronda --ignore-scripts --no-audit --no-fund "./dist/ronda-$version.tgz"

FROM debian:bookworm-slim AS web
RUN apt-get update \
  && apt-get install -y --no-install-recommends nginx-light libnginx-mod-http-brotli-static curl \
  && rm -rf /var/lib/apt/lists/* \
  && ln -sf /dev/stdout /var/log/nginx/access.log \
  && ln -sf /dev/stderr /var/log/nginx/error.log \
  && touch /run/nginx.pid \
  && chown -R www-data /run/nginx.pid /var/lib/nginx
COPY deploy/nginx /etc/nginx/ronda
COPY --from=build /srv/ronda /srv/ronda
USER www-data
EXPOSE 8080
STOPSIGNAL SIGQUIT
HEALTHCHECK CMD ["curl", "-fsS", "-o", "/dev/null", "-H", "Host: company.localhost", "http://127.0.0.1:8080/config.json"]
CMD ["nginx", "-c", "/etc/nginx/ronda/nginx.conf", "-g", "daemon off;"]

FROM ${NODE_IMAGE} AS api
COPY --from=build /opt/ronda/node_modules /opt/ronda/node_modules
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/ronda/node_modules/.bin:$PATH \
  NODE_ENV=production \
  PORT=4200 \
  RONDA_HOST=0.0.0.0 \
  RONDA_DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4200
# A worker listens only on the port for metrics.
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.RONDA_METRICS_PORT || process.env.PORT}/api/health/ready`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["ronda"]
CMD ["serve"]
