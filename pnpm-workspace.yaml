packages:
  - packages/*

catalog:
  change-case: ^5.4.4
  zod: ^4.1.0

ignoredBuiltDependencies:
  - esbuild
