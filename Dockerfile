# The last stage is the server, which is what a plain `docker build` gives. compose.yaml also builds `web`.

FROM python:3.11-slim-bookworm AS site
WORKDIR /source
COPY . .
RUN python scripts/site /site --server /

FROM caddy:2 AS web
COPY hosting/Caddyfile /etc/caddy/Caddyfile
COPY --from=site /site /srv

FROM python:3.11-slim-bookworm AS installed
WORKDIR /source
COPY requirements/host.txt requirements/
RUN python -m venv /opt/frogpond && /opt/frogpond/bin/pip install --no-cache-dir --requirement requirements/host.txt
COPY . .
RUN /opt/frogpond/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm AS server
COPY --from=installed /opt/frogpond /opt/frogpond
RUN useradd --uid 10001 --create-home frogpond && install -d -o frogpond -g frogpond /data
USER 10001
# A container's proxy is on a private network, and only that can say where a request came from.
ENV PATH=/opt/frogpond/bin:$PATH \
    FROGPOND_HOST=0.0.0.0 \
    FROGPOND_BROWSER=false \
    FROGPOND_DATABASE=/data/frogpond.db \
    FORWARDED_ALLOW_IPS=127.0.0.1,::1,10.0.0.0/8,100.64.0.0/10,172.16.0.0/12,192.168.0.0/16,fc00::/7 \
    PORT=8374
RUN python -c "from frogpond.pifrog import bots; bots.prepare()"
VOLUME /data
EXPOSE 8374
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
ENTRYPOINT ["frogpond"]
CMD ["serve"]
