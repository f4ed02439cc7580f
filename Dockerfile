ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/classique && /opt/classique/bin/pip install --no-cache-dir ".[postgres]"

FROM ${BASE}
# Debian keeps only its newest build of a package, so a pinned version would soon fail to install.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin classique \
    && install --directory --owner classique --mode 700 /data
COPY --from=build /opt/classique /opt/classique
ENV PATH=/opt/classique/bin:$PATH \
    CLASSIQUE_HOST=0.0.0.0 \
    CLASSIQUE_PORT=8000 \
    CLASSIQUE_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', int(os.environ['CLASSIQUE_PORT']), 4); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["classique"]
CMD ["serve"]
