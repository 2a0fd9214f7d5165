export * from '../../src/own-tasks/checks/samples.ts';
