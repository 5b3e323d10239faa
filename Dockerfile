FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 chartagon && install -d -o chartagon -m 700 /data
COPY --from=build /source/target/release/chartagon /usr/local/bin/
USER chartagon
WORKDIR /data
VOLUME /data
ENV CHARTAGON_DATA_DIR=/data CHARTAGON_DEFAULT_HEALTH_ADDRESS=9184
HEALTHCHECK --start-period=1m CMD ["chartagon", "health"]
ENTRYPOINT ["chartagon"]
CMD ["run"]
