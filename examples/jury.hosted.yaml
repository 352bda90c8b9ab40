# Three hosted models from three families. Put in models that your accounts can use, and set
# OPENAI_API_KEY, ANTHROPIC_API_KEY and GEMINI_API_KEY. The evidence goes to all three providers.
jury:
  threshold: 2
  seats:
    - {name: a, provider: openai, model: gpt-4.1}
    - {name: b, provider: anthropic, model: claude-sonnet-4-5}
    - {name: c, provider: gemini, model: gemini-2.5-flash}
