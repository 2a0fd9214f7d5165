import { expose } from 'comlink';
import { createSceneService } from '../demo/scene-service.ts';
import { sourceLoader } from '../experiments/suite/source-loader.ts';
import { openStore } from '../store/open-store.ts';

const store = openStore();

expose(createSceneService(sourceLoader(async (id) => (await store).sources.get(id))));
