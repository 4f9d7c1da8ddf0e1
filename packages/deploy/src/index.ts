export { Deployer, type DeployerOptions, type Deployment, type DeployRequest } from './deployer.js';
export { DeployError, type RefusalCode, type Stage } from './messages.js';
