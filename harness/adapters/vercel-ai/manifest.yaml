name: Vercel AI SDK
language: typescript
homepage: https://github.com/vercel/ai
summary: The AI SDK's generateText loop, with its OpenAI provider.
quick: true
packages: [ai, "@ai-sdk/openai", zod]
