#pragma once

#include <string_view>

// What the engine's fixed-size types can hold. Rules are checked against these when they are built.
namespace vimanam {

inline constexpr int maxSeats = 6;
/// Of all seats together.
inline constexpr int maxPieces = 42;
/// The highest step of a route.
inline constexpr int maxStep = 238;
/// For one throw, a pass included.
inline constexpr int maxMoves = 13;

/// Throws std::length_error, naming `what`, if a game needs more than there is room for.
void checkCapacity(std::string_view what, long long needed, int capacity);

}  // namespace vimanam
