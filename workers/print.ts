import { expose } from 'comlink';
import { makeSheet } from '@/core/sheets/makeSheet';

const api = { makeSheet };

export type PrintApi = typeof api;

expose(api);
