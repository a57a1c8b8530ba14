# Put DOMAIN=menu.example.com and any other settings in .env, then: docker compose up -d
services:
  coldframe:
    build: .
    restart: unless-stopped
    stop_grace_period: 60s
    env_file: .env
    environment:
      PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
      TRUST_PROXY: 172.29.43.10
      BACKUP_DIR: /app/backups
    volumes:
      - data:/app/data
      - backups:/app/backups

  # It gets and renews the certificate, and is the only way in.
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to coldframe:4300
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.29.43.10

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.43.0/24

volumes:
  data:
  backups:
  certificates:
