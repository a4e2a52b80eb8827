packages:
  - packages/*
  - examples/adapter
  - examples/agent
  - examples/write-once-guard

catalog:
  change-case: ^5.4.4
  zod: ^4.7.2

ignoredBuiltDependencies:
  - esbuild

# The Claude Agent SDK is here for its types alone. The real-agent tests install a whole one for themselves.
ignoredOptionalDependencies:
  - "@anthropic-ai/claude-agent-sdk-*"
overrides:
  "@anthropic-ai/claude-agent-sdk>@anthropic-ai/sdk": "-"
  "@anthropic-ai/claude-agent-sdk>@modelcontextprotocol/sdk": "-"
