FROM python:3.12-slim-bookworm

# WordNet gives /define its meanings.
RUN apt-get update \
    && apt-get install -y --no-install-recommends wordnet-base \
    && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt /source \
    && useradd --system bunchbot \
    && install -d -o bunchbot /data

USER bunchbot
WORKDIR /data
# The database is then /data/bunchbot/bunchbot.db.
ENV XDG_DATA_HOME=/data
VOLUME /data
ENTRYPOINT ["bunchbot"]
CMD ["run"]
