export * from '../../src/checks/samples.ts';
