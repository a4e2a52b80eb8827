packages:
  - packages/*
  - examples/adapter

catalog:
  change-case: ^5.4.4
  zod: ^4.7.2

ignoredBuiltDependencies:
  - esbuild
