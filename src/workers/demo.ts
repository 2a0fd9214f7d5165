import { expose } from 'comlink';
import { createSceneService } from '../demo/scene-service.ts';
import { sourceLoader } from '../experiments/suite/source-loader.ts';
import { openDatabase } from '../store/database.ts';

const database = openDatabase();

expose(createSceneService(sourceLoader(async (id) => (await database).get('sources', id))));
