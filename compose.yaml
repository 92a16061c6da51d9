# Mazegen with HTTPS. See docs/deploying.md.
#   MAZEGEN_HOST=mazes.school.example docker compose up -d --build
name: mazegen

services:
  mazegen:
    build: .
    restart: unless-stopped
    environment:
      MAZEGEN_PROXIES: "1"
      WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [mazegen]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      MAZEGEN_HOST: ${MAZEGEN_HOST:?Set it to the name of the server, such as mazes.school.example}
      MAZEGEN_ISSUER: ${MAZEGEN_ISSUER:-acme}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
