# Three open models on one machine. Pull each one, and give the server the context declared here:
#   OLLAMA_CONTEXT_LENGTH=16384 ollama serve
jury:
  threshold: 2
  seats:
    - {name: a, provider: ollama, model: "qwen2.5:7b", contextTokens: 16384}
    - {name: b, provider: ollama, model: "llama3.1:8b", contextTokens: 16384}
    - {name: c, provider: ollama, model: "gemma3:12b", contextTokens: 16384}
