import { expose } from 'comlink';
import { makeSheet } from '@/print/rules/makeSheet';

const api = { makeSheet };

export type PrintApi = typeof api;

expose(api);
