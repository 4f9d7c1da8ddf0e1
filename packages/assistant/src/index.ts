export { Assistant, type AssistantOptions } from './assistant.js';
export {
  ModelError,
  type ChatMessage,
  type ChatModel,
  type ModelErrorCode,
  type ModelEvent,
  type ModelRequest,
  type ToolCall,
} from './model.js';
export { openAiModel, type OpenAiOptions } from './openai.js';
export type { AssistantServer } from './toolbox.js';
export type { Round, ToolUse, Turn } from './turn.js';
