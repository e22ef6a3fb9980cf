// Every number that shapes the completer's search, the worth that its scorer is fitted to, and its choice.
// After changing one above "The choice", fit the scorer again (scorer_fit.h).
//
// Distances are in cells. Costs are rough negative log probabilities.
#pragma once

namespace inkling::tuning {

// The budget.
inline constexpr int kMostGuesses = 16;          // Those past the hinted ones make do with the naming pass.
inline constexpr float kFaintestGuess = 0.002F;  // Its probability.
inline constexpr int kFormsStarted = 40;         // The likeliest forms get rough fits,
inline constexpr int kFitsRefined = 40;          // the best of those are refined once,
inline constexpr int kFitsFinished = 24;         // and the best of those become candidates.
inline constexpr int kFitsEvened = 8;            // So many also have a twin that is exactly symmetric.
inline constexpr int kMirrorsKept = 10;
inline constexpr int kMostInkForLines = 110;  // With more cells, no form can fit.
inline constexpr float kLeastBlots = 0.33F;   // Filled ink has so many two-by-two blocks for each cell.
inline constexpr int kFewestCells = 3;        // Fewer are no line, and point nowhere.

// A rare shape needs more examples to be learnt than it gets drawn. So its probability is scaled down by this
// power of its weight, and it does not crowd the plain ones out.
inline constexpr float kRarityPower = 0.6F;

// The prior on a pose: standard deviations under an average hand, for a drawing of size 1.
inline constexpr float kStretchSpread = 0.22F;  // Of one scale against the other.
inline constexpr float kTiltSpread = 0.09F;
inline constexpr float kLeanSpread = 0.15F;
inline constexpr float kBowSpread = 0.16F;
inline constexpr float kTaperSpread = 0.26F;
inline constexpr float kUsualSize = 12;  // A drawing's longer side.
inline constexpr float kSizeSpread = 3.2F;
inline constexpr float kSmallestSize = 3.5F;
inline constexpr float kLargestSize = 22;

// The springs on a bead, beside an inked cell's pull on its nearest bead, which is 1.
inline constexpr float kPullToInk = 0.7F;   // On a cell's length of drawn beads.
inline constexpr float kPullUphill = 0.3F;  // On a cell's length of missing ones, towards the likeliest line.
inline constexpr float kPullFromPeak = 0.5F;  // Of a certain cell, on its nearest missing bead.
inline constexpr float kPullOntoGrid = 1.5F;
inline constexpr float kOutlierDamping = 0.1F;  // A squared distance levels off at one over this.
inline constexpr float kPeakDamping = 0.15F;
inline constexpr float kBendReach = 4;  // How far one bead's pull is felt as the beads settle.
inline constexpr float kRigidity = 0.6F;

// Which beads are drawn.
inline constexpr float kInkPrefersDrawn = 0.7F;  // Added to its squared distance from a missing bead.
inline constexpr float kPeakPrefersMissing = 2;  // The same, from a drawn one.
inline constexpr float kDrawnDistanceCost = 0.6F;
inline constexpr float kDrawnReward = 0.2F;
inline constexpr float kNewStrokeCost = 1.5F;  // Of going back from missing to drawn where a stroke starts,
inline constexpr float kMidStrokeCost = 2;     // and elsewhere.

// A fit's cost, by which the better fits get more rounds.
inline constexpr float kStrayCost = 0.35F;
inline constexpr float kStrainCost = 0.7F;
inline constexpr float kSkipCost = 2;
inline constexpr float kRarityCost = 0.6F;
inline constexpr float kBackwardsCost = 4;       // Of a pen that runs against the form all the way.
inline constexpr float kEndsCost = 0.3F;         // Of the pen's first and last cells lying elsewhere.
inline constexpr float kUncoveredInk = 3;        // In a rough fit, a cell far from all beads strays by this.
inline constexpr float kMostLengthRatio = 1.7F;  // Between the ink and the part that it is taken for.
inline constexpr float kHeatReward = 5;          // Of perfect agreement with the network's probabilities.

// The network's probabilities.
inline constexpr int kMostPeaks = 36;
inline constexpr float kLowestPeak = 0.08F;
inline constexpr float kPeakWeight = 1.4F;    // In a rough fit, as the peaks hold only part of the heat.
inline constexpr float kCellsOfALine = 2.6F;  // That pass through three by three cells.
inline constexpr float kAreaThreshold = 0.45F;

// From beads to lines.
inline constexpr float kReachOfCut = 2.5F;  // How far a line reaches for the ink where it takes over from it,
inline constexpr float kReachOfTip = 1.3F;  // and where the form's stroke ends anyway.
inline constexpr float kGive = 5;           // How much of a curve bends to get there.
inline constexpr float kStraightness = 0.015F;  // A part of a form is straight within this share of its size.
inline constexpr float kLevelSlope = 0.15F;     // A line is made level, upright or diagonal within this,
inline constexpr float kLevelSlopeOfForm = 0.27F;  // and within this if it is so in the form.

// Mirrors and stencils, as shares of the ink.
inline constexpr float kMostUnmirrored = 0.1F;  // Past the axis, with no twin on the near side.
inline constexpr float kMostOffStencil = 0.05F;
inline constexpr float kMostOffArea = 0.15F;
inline constexpr float kMostSmothered = 0.15F;    // Added within the ink's own bounds.
inline constexpr int kLeastInkForLongShots = 10;  // In cells.
inline constexpr float kLeastSharedRim = 0.5F;

// The names of a finished drawing.
inline constexpr float kLeftAloneOdds = 4;      // Added to the network's log odds that it is finished.
inline constexpr float kLeastFinished = 0.04F;  // Below this probability, the network's names stand.
inline constexpr float kFinishedFitWeight = 0.8F;
inline constexpr float kMissingBeadCost = 0.5F;
inline constexpr float kMostFinishedCost = 25;

// What the scorer is fitted to, beside a hit, which is worth 1. These are the product's taste.
inline constexpr float kWorthOfExact = 1.2F;  // On top, for the very cells that were meant.
inline constexpr float kWorthOfNearMiss = 0.25F;
inline constexpr float kWorthOfRest = 1.5F;        // Of leaving a finished drawing alone,
inline constexpr float kWorthOfSilence = 0.04F;    // and an unfinished one.
inline constexpr float kWorthIfInexact = 0.05F;    // Factors: for pixel art that is a cell off,
inline constexpr float kWorthIfMisnamed = 0.85F;   // for the right cells under the wrong name,
inline constexpr float kWorthIfUntidy = 0.6F;      // for clumps and specks,
inline constexpr float kWorthIfSymmetric = 1.05F;  // and for a symmetric drawing.
inline constexpr float kFreehandKept = 0.5F;       // The share of freehand drawings that the fit uses.

// Likeness, of two candidates and of a mirror image to a shape.
inline constexpr float kUnlike = 0.55F;          // Below this two candidates are unrelated,
inline constexpr float kAlike = 0.9F;            // and above this they are one.
inline constexpr float kLeastNamed = 0.2F;       // A mirror image takes a name that is this likely,
inline constexpr float kLeastAgreement = 0.75F;  // and whose heat agrees with it this well.

// The choice, in the scorer's unit: the log of a candidate's expected worth. These were set on people's
// drawings, which keep to the forms less than the sampler's do.
inline constexpr float kSilenceBias = -1.02F;
inline constexpr float kExactBias = 1.5F;          // For ink that fits a candidate exactly,
inline constexpr int kLeastInkForExact = 30;       // and has too many cells to do so by chance.
inline constexpr float kTrustInHeat = 2.5F;        // More for the network's agreement with the cells,
inline constexpr float kTrustInName = 0.15F;       // and for the log of the name's probability.
inline constexpr float kPlainness = 0.25F;         // Against the log of the count of cells: more can follow.
inline constexpr float kManyCells = 25;            // More count as this many.
inline constexpr float kStencilCorrection = 0.6F;  // What those three come to for a good fit.
inline constexpr float kHeadStart = 0.8F;          // Of the shape that is on show,
inline constexpr float kStaysSilent = 0.3F;        // of silence while nothing is,
inline constexpr float kStaysSpeaking = 0.55F;     // and against silence while something is.
inline constexpr float kMostAlike = 0.97F;         // The most that a candidate repeats another,
inline constexpr float kMirrorsAlike = 0.3F;       // and that one exact mirror image does.
inline constexpr float kLeastOffAxis = 0.05F;  // The least share of its worth that mirror mode leaves one.
inline constexpr float kMirrorsMargin = 0.7F;  // For an exact mirror image, if none is offered yet.

// Tidy, in nats like the surprise of a name.
inline constexpr float kDistanceCost = 4;  // Of each cell's worth of mean distance between the two drawings.
inline constexpr float kClumpCost = 8;     // Of a line drawing that is all two-by-two blocks.
inline constexpr float kStretchCost = 1.2F;  // Of a version drawn at e times its proper width,
inline constexpr float kShrinkCost = 2;      // e times too small,
inline constexpr float kGrowCost = 7;        // or e times too large.
inline constexpr float kFlipCost = 0.3F;
inline constexpr float kLooksAmongShapes = 0.4F;  // Their weight when shapes compete, as doodles are rough.
inline constexpr float kHiddenCost = 1.5F;        // Of a reading that is not the one on show.
inline constexpr float kOwnLinesCost = 6.5F;
inline constexpr float kWobble = 0.9F;  // How much is taken out of lines that are no shape.

}  // namespace inkling::tuning
