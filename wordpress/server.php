<?php
// Asks the Coldframe server, and keeps its answers.

namespace Coldframe;

defined('ABSPATH') || exit;

const FRESH_SECONDS = 300;
const OUTAGE_SECONDS = 60;

/** What the server put in the plugin when it was downloaded. */
function bundled(): array
{
    $file = __DIR__ . '/server.json';
    return is_readable($file) ? wp_json_file_decode($file, ['associative' => true]) : [];
}

/** Never from a page's content: whoever can write a post must not choose whose script it runs. */
function origin(): string
{
    return untrailingslashit(defined('COLDFRAME_ORIGIN') ? COLDFRAME_ORIGIN : bundled()['origin'] ?? '');
}

/** Null if there is no answer. In an outage an old one serves, and no page waits for the server again for a while. */
function ask(array $menu, string $call, array $query): ?array
{
    $owner = $menu['operator'] ? "operators/{$menu['operator']}"
        : ($menu['brand'] ? "brand_partners/{$menu['brand']}" : "stores/{$menu['store']}");
    $url = origin() . "/api/v1/$owner/$call?" . http_build_query($query, '', '&', PHP_QUERY_RFC3986);
    $key = 'coldframe_' . md5($url);
    $kept = get_transient($key) ?: ['at' => 0, 'answer' => null];
    if ($kept['at'] > time() - FRESH_SECONDS || get_transient('coldframe_outage')) {
        return $kept['answer'];
    }

    $response = wp_remote_get($url, ['timeout' => 3]);
    $status = (int) wp_remote_retrieve_response_code($response);
    $answer = json_decode(wp_remote_retrieve_body($response), true);
    if ($status === 400 || $status === 404) {
        return null;
    }
    if ($status !== 200 || !is_array($answer) || ($answer['seo']['status'] ?? 200) === 503) {
        set_transient('coldframe_outage', 1, OUTAGE_SECONDS);
        return $kept['answer'];
    }
    // Anyone can make addresses up, so only a page's one true address is kept.
    if (!isset($answer['seo']) || $answer['seo']['canonical_route'] === $query['route']) {
        set_transient($key, ['at' => time(), 'answer' => $answer], DAY_IN_SECONDS);
    } else {
        delete_transient($key);
    }
    return $answer;
}
