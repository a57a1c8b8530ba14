<?php
// Finds the pages that show a whole menu, and serves the addresses under them.

namespace Coldframe;

defined('ABSPATH') || exit;

/** The settings of the first whole menu in a post, or null. */
function menu_in(\WP_Post $post): ?array
{
    $found = [];
    for ($blocks = parse_blocks($post->post_content); $block = array_shift($blocks);) {
        array_push($blocks, ...$block['innerBlocks']);
        if ($block['blockName'] === 'coldframe/menu') {
            $found[] = $block['attrs'];
        }
    }
    preg_match_all('/' . get_shortcode_regex(['coldframe']) . '/', $post->post_content, $codes, PREG_SET_ORDER);
    foreach ($codes as $code) {
        $found[] = $code[1] === '[' ? [] : (array) shortcode_parse_atts($code[3]);
    }
    foreach (array_map(__NAMESPACE__ . '\settings', $found) as $menu) {
        if (names_menu($menu) && !$menu['block']) {
            return $menu;
        }
    }
    return null;
}

function find_menu_pages(): void
{
    $pages = get_posts(['post_type' => 'page', 's' => 'coldframe', 'numberposts' => 200]);
    update_option('coldframe_pages', wp_list_pluck(array_filter($pages, __NAMESPACE__ . '\menu_in'), 'ID'));
}
add_action('save_post_page', __NAMESPACE__ . '\find_menu_pages');

/** The front page cannot take every path, and plain permalinks have none. Those keep the route in the query. */
function has_paths(int $id): bool
{
    return get_option('permalink_structure') && $id !== (int) get_option('page_on_front')
        && in_array($id, get_option('coldframe_pages', []), true) && get_post_status($id) === 'publish';
}

function page_url(int $id): string
{
    $link = get_permalink($id);
    return has_paths($id) ? $link : $link . (strpos($link, '?') ? '&' : '?') . 'coldframe=';
}

add_action('parse_request', function (\WP $wp): void {
    // A real page comes first, even under a menu.
    if (!$wp->request || get_page_by_path($wp->request)) {
        return;
    }
    $longest = '';
    foreach (array_filter(get_option('coldframe_pages', []), __NAMESPACE__ . '\has_paths') as $id) {
        $base = get_page_uri($id);
        if (strlen($base) > strlen($longest) && stripos($wp->request, "$base/") === 0) {
            $longest = $base;
            $wp->query_vars = ['page_id' => $id, 'coldframe_route' => substr($wp->request, strlen($base))];
        }
    }
    if ($longest) {
        add_filter('redirect_canonical', '__return_false');
    }
});

/** The menu of the page that is being served, with its route and what the server says of that. */
function current_page(): ?array
{
    static $page = false;
    if ($page !== false) {
        return $page;
    }
    $post = is_singular() ? get_queried_object() : null;
    $menu = $post && !post_password_required($post) ? menu_in($post) : null;
    if (!$menu) {
        return $page = null;
    }
    $route = route_at($post->ID);
    $query = ['route' => $route, 'page_url' => page_url($post->ID), 'host_language' => get_bloginfo('language')]
        + array_filter(['language' => $menu['language']]);
    $seo = $route === '/sitemap.xml' ? null : ask($menu, 'seo', $query)['seo'] ?? null;
    return $page = ['id' => $post->ID, 'menu' => $menu, 'route' => $route, 'seo' => $seo];
}

function route_at(int $id): string
{
    $given = fn(string $name): string => is_string($_GET[$name] ?? null) ? wp_unslash($_GET[$name]) : '';
    $route = has_paths($id) ? $GLOBALS['wp']->query_vars['coldframe_route'] ?? '' : $given('coldframe');
    $page = has_paths($id) && ctype_digit($given('page')) ? '?page=' . $given('page') : '';
    return $route ? substr(preg_replace('#^/*#', '/', $route), 0, 1000) . $page : '/menu';
}

add_action('template_redirect', function (): void {
    $page = current_page();
    if (!$page) {
        return;
    }
    if ($page['route'] === '/menu' && has_paths($page['id']) && is_string($_GET['coldframe'] ?? null)) {
        redirect_to_path($page['id']);
    } elseif ($page['route'] === '/sitemap.xml') {
        send_sitemap($page);
    } elseif (!$page['seo']) {
        nocache_headers();
    } elseif ($page['route'] !== '/menu') {
        // The page still shows, since the menu may have more for a member than for a guest.
        status_header($page['seo']['status'] === 404 ? 404 : 200);
        if (!$page['seo']['indexable']) {
            header('X-Robots-Tag: noindex');
        }
    }
}, 0);

/** Links from the time of the script tag, or from a console that was not told of paths, have the route in the query. */
function redirect_to_path(int $id): void
{
    $others = wp_unslash($_GET);
    $route = '/' . ltrim($others['coldframe'], '/');
    unset($others['coldframe']);
    $link = get_permalink($id);
    $address = in_array($route, ['/', '/menu'], true) ? $link : untrailingslashit($link) . $route;
    wp_safe_redirect(add_query_arg(urlencode_deep($others), $address), 301);
    exit;
}

function send_sitemap(array $page): void
{
    $urls = ask($page['menu'], 'sitemap', ['page_url' => page_url($page['id'])])['urls'] ?? null;
    if ($urls === null) {
        header('Retry-After: 300');
        wp_die('The sitemap is not available right now.', '', 503);
    }
    header('Content-Type: application/xml; charset=UTF-8');
    echo '<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">';
    foreach ($urls as $url) {
        echo '<url><loc>', esc_xml(esc_url_raw($url)), '</loc></url>';
    }
    exit('</urlset>');
}

add_filter('robots_txt', function ($text, $is_public) {
    foreach ($is_public ? get_option('coldframe_pages', []) : [] as $id) {
        if (get_post_status($id) === 'publish') {
            $text .= "\nSitemap: " . esc_url_raw(untrailingslashit(page_url($id)) . '/sitemap.xml') . "\n";
        }
    }
    return $text;
}, PHP_INT_MAX, 2);
