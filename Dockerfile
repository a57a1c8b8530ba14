FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
# The install also builds.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/locales locales
# Commands find the shop in ./data, so that none needs --data.
RUN mkdir -m 700 data backups && chown node:node data backups && ln -s /app/dist/cli.js /usr/local/bin/coldframe
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4300
VOLUME /app/data
EXPOSE 4300
HEALTHCHECK --start-period=5m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["node", "dist/cli.js", "serve"]
