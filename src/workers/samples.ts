import { expose } from 'comlink';
import { createSampleService } from '../experiments/suite/sample-service.ts';
import { openDatabase } from '../store/database.ts';
import { storedSources } from './stored-sources.ts';

expose(createSampleService(storedSources(openDatabase())));
