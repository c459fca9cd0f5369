# From the repository's root:
#   docker build -f deploy/Dockerfile -t twentyfour .
#   docker run -d --env-file .env -v twentyfour:/data --stop-timeout 25 \
#       --restart unless-stopped twentyfour

FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/twentyfour \
    && pip --python /opt/twentyfour/bin/python install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10024 --user-group --no-create-home --home-dir /data twentyfour \
    && install -d -o twentyfour -g twentyfour -m 700 /data
COPY --from=build /opt/twentyfour /opt/twentyfour
COPY deploy/healthcheck.py /opt/twentyfour/
ENV PATH=/opt/twentyfour/bin:$PATH \
    DATABASE_URL=sqlite:////data/twentyfour.db \
    LISTEN=0.0.0.0:8080 \
    METRICS_LISTEN=127.0.0.1:9024
USER 10024:10024
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "/opt/twentyfour/healthcheck.py"]
ENTRYPOINT ["twentyfour"]
CMD ["run"]
