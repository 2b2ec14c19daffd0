import { writeMessageTypes } from './build/messages.ts';

writeMessageTypes();
