# golf with its languages. docs/hosting.md explains the arguments, and compose.yaml runs it.

# Any Debian image that has Node and npm.
ARG BASE=node:24-bookworm-slim
# Any image that has /bin/micromamba, which installs the languages that Debian lacks.
ARG MICROMAMBA=mambaorg/micromamba:2

FROM ${MICROMAMBA} AS micromamba

FROM ${BASE} AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
# Ids of languages, or core or all, with spaces or commas between them.
ARG LANGUAGES=core
# A copy that was made on Windows may have CRLF line ends, which no script or driver survives.
RUN grep -rlIZ --exclude-dir=node_modules "$(printf '\r')" . | xargs -0r sed -i 's/\r$//' \
  && bash scripts/install-languages.sh --apt "$LANGUAGES" >/debian-packages \
  && bash scripts/install-languages.sh --conda "$LANGUAGES" >/conda-languages \
  && npm run prepare \
  && npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -r harness scripts tsconfig*.json \
  && chmod -R a+rX,go-w . \
  && mv /conda-languages .

FROM ${BASE}
# The languages come first, so that a new release of golf reuses their layer.
COPY --from=build /debian-packages /tmp/
# Java's packages need the folder of manuals, which slim images leave out.
# gcc compiles the sandbox's launcher, whatever the languages.
RUN mkdir -p /usr/share/man/man1 \
  && apt-get update \
  && DEBIAN_FRONTEND=noninteractive xargs -a /tmp/debian-packages apt-get install -y --no-install-recommends \
    -o Dpkg::Options::=--force-unsafe-io ca-certificates gcc libc6-dev redis-server tini \
  && apt-get clean \
  && rm -r /var/lib/apt/lists/* /tmp/debian-packages
COPY --from=micromamba /bin/micromamba /usr/local/bin/
COPY --from=build /source /opt/golf
ENV GOLF_TOOLCHAINS=/opt/toolchains LANG=C.UTF-8
# golf doctor compiles the sandbox's launcher, so that no container has to. The builder need not be able to run it.
RUN ln -s /opt/golf/dist/golf.cjs /usr/local/bin/golf \
  && MAMBA_ROOT_PREFIX=/tmp/conda xargs -r -a /opt/golf/conda-languages golf install \
  && rm -rf /tmp/conda \
  && { golf doctor javascript >/dev/null || true; }

# golf stays root, so that it can give each solution a user id of its own.
WORKDIR /contest
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/api/status').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# tini reaps the processes that a solution leaves, and passes signals on.
ENTRYPOINT ["tini", "-s", "--", "golf"]
CMD ["serve", "--init", "--host", "0.0.0.0", "--public-url", "http://localhost:8080"]
