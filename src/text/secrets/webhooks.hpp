// Webhooks and bots, whose secret is their path: whoever knows it may post in the owner's name.
#pragma once

#include <string_view>
#include <vector>

#include <urlward/error.hpp>

namespace urlward::text {

/// This quick test is false for most URLs.
bool may_hold_webhook(std::string_view text);

/// Adds the secret part of each webhook's path in the text.
void add_webhooks(std::string_view text, std::vector<byte_span>& found);

}  // namespace urlward::text
