<?php
// The block and the shortcode.

namespace Coldframe;

defined('ABSPATH') || exit;

/** Each becomes a data attribute of that name, with hyphens. */
const OPTIONS = [
    'store', 'operator', 'brand', 'block', 'filter', 'product', 'heading',
    'analytics', 'consent', 'age_gate', 'floating_bag', 'scroll_offset', 'theme', 'language',
];
const IDS = ['store', 'operator', 'brand', 'product'];
const TAGS = 'article dd del div dl dt h1 h2 h3 li nav ol p s section small strong table tbody td th thead tr ul';

const STYLES = '.coldframe-content{padding:16px}.coldframe-content img{max-width:100%;height:auto}'
    . '.coldframe-content h1{font-size:1.7em}.coldframe-content h2{font-size:1.3em}'
    . '.coldframe-content nav a{display:inline-block;margin:0 16px 8px 0}'
    . '.coldframe-content ul{display:grid;grid-template-columns:repeat(auto-fill,minmax(150px,1fr));gap:16px;padding:0;list-style:none}'
    . '.coldframe-content li :is(h3,p){margin:0;font-size:1em}';

function settings(array $given): array
{
    $settings = ['align' => $given['align'] ?? 'wide'];
    foreach (OPTIONS as $name) {
        $value = is_scalar($given[$name] ?? null) ? wp_specialchars_decode((string) $given[$name]) : '';
        $settings[$name] = in_array($name, IDS, true) ? absint($value) : $value;
    }
    return $settings;
}

function names_menu(array $menu): bool
{
    return $menu['store'] || $menu['operator'] || $menu['brand'];
}

function render($given): string
{
    $menu = settings((array) $given);
    if (!names_menu($menu) || !origin()) {
        $advice = origin() ? 'Give the number of a store.' : 'Download this plugin from your Coldframe console.';
        return current_user_can('edit_posts') ? "<p>Coldframe: $advice</p>" : '';
    }
    wp_enqueue_script('coldframe', origin() . '/embed.js', [], null, true);

    $page = did_action('template_redirect') ? current_page() : null;
    $is_page = $page && $page['menu'] === $menu;
    $data = ['origin' => origin()] + array_filter(array_intersect_key($menu, array_flip(OPTIONS)));
    if ($is_page && has_paths($page['id'])) {
        $data['partner_path'] = wp_parse_url(get_permalink($page['id']), PHP_URL_PATH);
    }
    $attributes = '';
    foreach ($data as $name => $value) {
        $attributes .= ' data-' . strtr($name, '_', '-') . '="' . text((string) $value) . '"';
    }
    $html = sprintf(
        '<div class="%s" style="%s" data-coldframe%s>%s</div>',
        esc_attr(in_array($menu['align'], ['wide', 'full'], true) ? "align{$menu['align']}" : ''),
        // What follows stays below the fold while the frame takes the content's place.
        $menu['block'] ? '' : 'min-height:100vh',
        $attributes,
        content($is_page ? $page['seo']['html'] ?? '' : '', $menu['language'] ?: get_bloginfo('language'))
    );
    // WordPress looks for shortcodes in a block's output, and a product's name is no shortcode.
    return str_replace('[', '&#91;', $html);
}

function content(string $html, string $language): string
{
    $allowed = array_fill_keys(explode(' ', TAGS), []) + [
        'a' => ['href' => true],
        'img' => ['src' => true, 'alt' => true, 'width' => true, 'loading' => true],
    ];
    $safe = wp_kses($html, $allowed, ['http', 'https', 'tel']);
    $waiting = bundled()['loading'][strtolower(strtok($language, '-_'))] ?? bundled()['loading']['en'] ?? '';
    return $safe ? "<div class=\"coldframe-content\">$safe</div>" : '<p>' . esc_html($waiting) . '</p>';
}

add_action('init', function (): void {
    add_shortcode('coldframe', __NAMESPACE__ . '\render');
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script('coldframe-editor', plugins_url('editor.js', __FILE__), $needs, '1.0.0');
    register_block_type('coldframe/menu', [
        'api_version' => 2,
        'title' => 'Coldframe menu',
        'description' => 'Your menu and bag, or a row of products or specials.',
        'category' => 'embed',
        'attributes' => array_fill_keys(OPTIONS, ['type' => 'string'])
            + ['align' => ['type' => 'string', 'default' => 'wide']],
        'supports' => ['align' => ['wide', 'full'], 'html' => false],
        'editor_script' => 'coldframe-editor',
        'render_callback' => __NAMESPACE__ . '\render',
    ]);
});

add_action('wp_enqueue_scripts', function (): void {
    if (current_page()) {
        wp_register_style('coldframe', false);
        wp_enqueue_style('coldframe');
        wp_add_inline_style('coldframe', STYLES);
    }
});

add_filter('script_loader_tag', function ($tag, $handle) {
    return $handle === 'coldframe' ? str_replace('<script ', '<script async data-cfasync="false" ', $tag) : $tag;
}, 10, 2);
