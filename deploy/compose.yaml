# The three portals on one machine. See docs/releasing.md.
name: ronda

x-settings: &settings
  DATABASE_URL: postgres://ronda@postgres/ronda
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
  RONDA_S3_ENDPOINT: http://storage:8333
  RONDA_S3_BUCKET: ronda
  RONDA_S3_ACCESS_KEY_ID: ronda
  RONDA_S3_SECRET_ACCESS_KEY: ${RONDA_S3_SECRET_ACCESS_KEY:?Set it in deploy/.env}
  RONDA_TRUSTED_PROXIES: 172.29.42.10
  RONDA_METRICS_PORT: "9464"

x-ronda: &ronda
  build:
    context: ..
    target: api
  env_file:
    - path: .env
      required: false
  environment: *settings
  # Every process needs the same key ring, which the first one makes here.
  volumes: [keys:/data]
  depends_on:
    postgres:
      condition: service_healthy
    bucket:
      condition: service_completed_successfully
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  restart: unless-stopped
  stop_grace_period: 30s

services:
  web:
    build:
      context: ..
      target: web
    # For this machine alone, until you have set up TLS and closed off the back-office.
    ports: [127.0.0.1:8080:8080]
    configs:
      - source: upstreams
        target: /etc/nginx/ronda/site/upstreams.conf
    networks:
      front:
        ipv4_address: 172.29.42.10
    depends_on:
      public-api:
        condition: service_healthy
      office-api:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    restart: unless-stopped

  public-api:
    <<: *ronda
    command: [serve, --no-worker]
    environment:
      <<: *settings
      RONDA_STAFF_ACCESS: "off"
    networks:
      data:
      front:
        ipv4_address: 172.29.42.11

  office-api:
    <<: *ronda
    command: [serve, --no-worker]
    networks:
      data:
      front:
        ipv4_address: 172.29.42.12

  worker:
    <<: *ronda
    command: [worker]
    networks: [data, default]

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: ronda
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    shm_size: 256mb
    networks: [data]
    healthcheck:
      # Over TCP, which the server that first sets it up does not listen on.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, ronda]
      interval: 5s
      retries: 24
    restart: unless-stopped

  storage:
    image: chrislusf/seaweedfs:4.18
    # Its other ports ask for no password, so only S3 listens beyond the container.
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -volume.max=0
      - -master.volumeSizeLimitMB=1024
      - -master.volumePreallocate=false
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: ronda
      AWS_SECRET_ACCESS_KEY: ${RONDA_S3_SECRET_ACCESS_KEY:?Set it in deploy/.env}
    volumes: [files:/data]
    networks: [data]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      retries: 24
    restart: unless-stopped

  bucket:
    image: chrislusf/seaweedfs:4.18
    entrypoint:
      - sh
      - -c
      - echo s3.bucket.list | weed shell | grep -qw ronda || echo s3.bucket.create -name ronda | weed shell
    network_mode: service:storage
    depends_on:
      storage:
        condition: service_healthy

configs:
  # Fixed addresses, since nginx looks a name up only when it starts.
  upstreams:
    content: |
      upstream public_api {
        server 172.29.42.11:4200;
        keepalive 32;
      }
      upstream office_api {
        server 172.29.42.12:4200;
        keepalive 8;
      }

networks:
  data:
    internal: true
  front:
    ipam:
      config:
        - subnet: 172.29.42.0/24

volumes:
  database:
  files:
  keys:
