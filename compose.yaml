# The site and its server, with HTTPS. docs/guides/hosts.md has the steps.
name: frogpond

services:
  server:
    build: .
    restart: unless-stopped
    environment:
      FROGPOND_PUBLIC_URL: https://${FROGPOND_NAME:?write FROGPOND_NAME=your.host.name in a file named .env}
      FROGPOND_SITE: https://${FROGPOND_NAME}
    volumes:
      - games:/data

  web:
    build:
      context: .
      target: web
    restart: unless-stopped
    environment:
      FROGPOND_NAME: ${FROGPOND_NAME}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

volumes:
  games:
  certificates:
