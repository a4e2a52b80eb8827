packages:
  - packages/*
  - examples/adapter
  - examples/agent
  - examples/write-once-guard

# The example adapter is there to be copied, so it names core by a plain range.
linkWorkspacePackages: true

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
