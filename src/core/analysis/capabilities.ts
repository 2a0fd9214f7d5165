export { type CapabilityChart, type CapabilityCurve, capabilityCurves } from './capability-curves.ts';
export { capabilitiesByModel, type ModelCapabilities, type ModelComparison } from './capability-models.ts';
