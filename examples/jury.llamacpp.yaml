# Three small open models that run on a laptop's processor: `make models` downloads and serves them.
# They show the jury at work, and are too weak to guard money: see docs/figures.md.
jury:
  threshold: 2
  seats:
    - name: a
      provider: llamacpp
      baseUrl: http://127.0.0.1:8081/v1
      model: granite-3.3-2b-instruct-Q4_0
      contextTokens: 8192
      maxTokens: 320
      timeout: 15m
    - name: b
      provider: llamacpp
      baseUrl: http://127.0.0.1:8082/v1
      model: SmolLM2-1.7B-Instruct-Q4_0
      contextTokens: 8192
      maxTokens: 320
      timeout: 15m
    - name: c
      provider: llamacpp
      baseUrl: http://127.0.0.1:8083/v1
      model: SmolLM2-360M-Instruct-Q8_0
      contextTokens: 8192
      maxTokens: 320
      timeout: 15m
