# From the repository's root: docker build -f deploy/Dockerfile -t surety .
# This image has never been built.
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /surety ./cmd/surety && mkdir /data

# The binary uses cgo for its signatures, so it needs a C library.
FROM gcr.io/distroless/base-debian12:nonroot
COPY --from=build /surety /usr/local/bin/surety
COPY --from=build --chown=nonroot:nonroot /data /data
VOLUME /data

# Nothing outside a container reaches its loopback. Publish only the ports that you mean to.
ENV SURETY_HOME=/data SURETY_LOG_FORMAT=json \
    SURETY_SERVE_LISTEN=0.0.0.0:8400 SURETY_SERVE_MONITOR=0.0.0.0:9400 \
    SURETY_JUROR_LISTEN=0.0.0.0:8410 SURETY_JUROR_MONITOR=0.0.0.0:9410 \
    SURETY_RELAY_MONITOR=0.0.0.0:9420
ENTRYPOINT ["/usr/local/bin/surety"]
