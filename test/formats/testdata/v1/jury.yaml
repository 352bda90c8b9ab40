jury:
  format: 1
  seats: [{name: a, model: scripted, baseUrl: "http://127.0.0.1:39265/v1", contextTokens: 16384}]
