import { expose } from 'comlink';
import { createSampleService } from '../experiments/suite/sample-service.ts';
import { openStore } from '../store/open-store.ts';
import { storedSources } from './stored-sources.ts';

expose(createSampleService(storedSources(openStore())));
