FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sjorovaron \
    && /opt/sjorovaron/bin/pip install --no-cache-dir --constraint requirements/test.txt ".[postgres,push]"

FROM python:3.13-slim
COPY --from=build /opt/sjorovaron /opt/sjorovaron
# A new volume gets this folder's owner.
RUN useradd --uid 1699 --create-home sjorovaron && install -d -o sjorovaron -m 700 /data
USER 1699
WORKDIR /data
VOLUME /data
ENV PATH=/opt/sjorovaron/bin:$PATH \
    SJOROVARON_HOST=0.0.0.0 \
    SJOROVARON_DATABASE=sqlite:////data/games.sqlite
EXPOSE 1699
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 1699); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["sjorovaron", "serve"]
