# The game behind HTTPS. See docs/hosting.md.
name: sjorovaron

services:
  game:
    build: .
    init: true
    restart: unless-stopped
    environment:
      SJOROVARON_PUBLIC_URL: https://${DOMAIN:?set DOMAIN to this machine's name in the file .env}/
      SJOROVARON_PASSWORD: ${PASSWORD:-}
      # Docker picks the network. The game has no port outside it, so only Caddy can come from there.
      SJOROVARON_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      game:
        condition: service_healthy
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
