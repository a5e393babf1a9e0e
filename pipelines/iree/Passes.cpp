// A small GPU back end for IREE.
//   pipecheck check pipelines/iree --rules pack:iree

static void addVectorizePasses(OpPassManager &funcPasses) {
  funcPasses.addPass(IREE::LinalgExt::createDecomposeIm2colPass());
  funcPasses.addPass(createCanonicalizerPass());
  funcPasses.addPass(createGenericVectorizationPass());
}

void buildSmallGPUPipeline(OpPassManager &modulePasses, bool padSharedMemory) {
  OpPassManager &funcPasses = modulePasses.nest<func::FuncOp>();
  addVectorizePasses(funcPasses);
  funcPasses.addPass(createEliminateEmptyTensorsPass());
  funcPasses.addPass(createIREEComprehensiveBufferizePass());
  if (padSharedMemory)
    funcPasses.addPass(createGPUReduceBankConflictsPass());
  funcPasses.addPass(createConvertLinalgToLoopsPass());
  funcPasses.addPass(createLLVMGPUVectorLoweringPass());
  funcPasses.addPass(createMathTransformPass());
  funcPasses.addPass(createSCFToControlFlowPass());
  funcPasses.addPass(createHoistStaticallyBoundAllocationsPass());
  modulePasses.addPass(createConvertToROCDLPass());
}
