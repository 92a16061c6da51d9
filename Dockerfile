FROM python:3.13-slim

WORKDIR /src
COPY pyproject.toml README.md LICENSE ./
COPY app app
COPY mazegen mazegen
COPY templates templates
COPY static static
COPY docs docs
RUN pip install --no-cache-dir --only-binary :all: '.[cjk]' \
  && useradd --system --uid 10001 --no-create-home mazegen

USER 10001
WORKDIR /
ENV PORT=8000
# glibc gives each thread its own cache and heap, which grow for minutes under load and gain Python nothing.
ENV GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["python", "-c", "import os, urllib.request as u; u.build_opener(u.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['PORT'])"]
CMD ["mazegen", "serve", "--host", "0.0.0.0"]
